import type { LoaderFunctionArgs } from "@remix-run/node";
import { anyone, signedIn, type AccessRule } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { notFound } from "./responses.server";
import { admit, type Visit } from "./visit.server";

type Loader<Data> = (args: LoaderFunctionArgs) => Promise<Data>;

/** Remix runs a page's loader without its layout's, so each loader states its own rule. */
export function guardedLoader<Who extends Viewer | null, Data>(
  rule: AccessRule<Who>,
  load: (visit: Visit<Who>) => Data | Promise<Data>,
): Loader<Data> {
  return async (args) => load(await admit(args, rule));
}

export function memberLoader<Data>(load: (visit: Visit) => Data | Promise<Data>): Loader<Data> {
  return guardedLoader(signedIn, load);
}

export function publicLoader<Data>(
  load: (visit: Visit<Viewer | null>) => Data | Promise<Data>,
): Loader<Data> {
  return guardedLoader(anyone, load);
}

/** A numeric id from the path. Anything else is a page that does not exist. */
export function idParam({ params }: Pick<Visit, "params">, name: string, message?: string): number {
  const value = params[name] ?? "";
  if (!/^[1-9]\d{0,14}$/.test(value)) throw notFound(message);
  return Number(value);
}

/** The value, or the not-found page. */
export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw notFound();
  return value;
}
