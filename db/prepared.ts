import { sql, type Compilable, type CompiledQuery, type RawBuilder } from "kysely";
import type { Db } from "./database";

export type Placeholders<Values> = { [Name in keyof Values]-?: RawBuilder<Values[Name]> };

class Placeholder {
  constructor(readonly name: string) {}
}

const placeholders = new Proxy({}, { get: (_, name: string) => sql.val(new Placeholder(name)) });

/**
 * Builds a query's SQL once instead of on every call. Building costs more than running for most
 * queries, so use this wherever a page view or a message depends on it.
 *
 *     const byId = prepared((db, $: Placeholders<{ id: number }>) =>
 *       db.selectFrom("members").select("full_name").where("id", "=", $.id));
 *     const [member] = await byId(db, { id });
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Placeholders<Values>) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const compiledFor = new WeakMap<Db, CompiledQuery<Row>>();

  return async (db, values) => {
    let compiled = compiledFor.get(db);
    if (!compiled) {
      compiled = build(db, placeholders as Placeholders<Values>).compile();
      compiledFor.set(db, compiled);
    }

    const parameters = compiled.parameters.map((parameter) =>
      parameter instanceof Placeholder ? values[parameter.name as keyof Values] : parameter,
    );
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}
