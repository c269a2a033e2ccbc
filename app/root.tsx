import { Links, Meta, Outlet, Scripts, ScrollRestoration } from "@remix-run/react";
import { useContext, type ReactElement, type ReactNode } from "react";
import { DocumentTitle } from "~/ui/document-title";
import { ErrorPanel } from "~/ui/error-panel";
import { LiveRegion } from "~/ui/live-region";
import { NonceContext } from "~/ui/nonce";
import { useClientNavigation } from "~/ui/use-client-navigation";
import stylesheet from "~/ui/styles/index.css?url";

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const nonce = useContext(NonceContext);
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <DocumentTitle />
        <Meta />
        <link rel="stylesheet" href={stylesheet} />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icons/apple-touch-180.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <Links />
      </head>
      <body>
        {children}
        <LiveRegion />
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function App(): ReactElement {
  useClientNavigation();
  return <Outlet />;
}

export function ErrorBoundary(): ReactElement {
  return (
    <main id="main" className="page">
      <ErrorPanel />
    </main>
  );
}
