/** Routes that a visitor may read without signing in. */
export const OPEN_TO_READ = [
  // Keep one route on each line.
  "routes/_site",
  "routes/_site.$",
  "routes/_site.$handle",
  "routes/_site._index",
  "routes/_site.auth.forgot-password",
  "routes/_site.auth.login",
  "routes/_site.auth.reset-password",
  "routes/_site.auth.setup",
  "routes/_site.auth.signup",
  "routes/_site.auth.verify-email",
  "routes/auth.google.callback",
  "routes/_site.unsubscribe",
  "routes/manifest[.]webmanifest",
  "routes/calendar.$token.sessions[.]ics",
  "routes/_site.shared.posts.$postId",
  "routes/media.$id.$file",
];

/** Routes that a visitor may post to without signing in. */
export const OPEN_TO_POST = [
  // Keep one route on each line.
  "routes/_site.$",
  "routes/_site.auth.forgot-password",
  "routes/_site.auth.login",
  "routes/_site.auth.reset-password",
  "routes/_site.auth.signup",
  "routes/_site.auth.verify-email",
  "routes/auth.google._index",
  "routes/_site.unsubscribe",
];

/** Actions that need no CSRF token, because they do not act on a cookie's authority. */
export const WITHOUT_CSRF = [
  // It only ever answers "not found".
  "routes/_site.$",
  // Mail providers post to it, with a signed token in the address.
  "routes/_site.unsubscribe",
];
