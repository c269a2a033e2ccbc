import { notFound } from "~/http/responses.server";

export function loader(): never {
  throw notFound();
}

export const action = loader;

/** Never shown: having a page makes Remix answer with the layout's error boundary. */
export default function NotFound(): null {
  return null;
}
