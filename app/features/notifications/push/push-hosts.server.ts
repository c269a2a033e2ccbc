const BROWSER_PUSH_HOST =
  /^(fcm\.googleapis\.com|android\.googleapis\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;

/** The address comes from a member, so anything else would let them aim the server's requests. */
export function isBrowserPushEndpoint(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  return protocol === "https:" && !username && !password && BROWSER_PUSH_HOST.test(host);
}
