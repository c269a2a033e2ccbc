import {
  SqliteDialect,
  SqliteQueryCompiler,
  ValueNode,
  type LimitNode,
  type QueryCompiler,
} from "kysely";

/**
 * SQLite plans a statement afresh on every run if its limit is a bare parameter, which can cost more
 * than the run. So a fixed limit is written into the SQL, and any other becomes an expression.
 */
class PlanKeepingCompiler extends SqliteQueryCompiler {
  protected override visitLimit({ limit }: LimitNode): void {
    this.append("limit ");
    if (ValueNode.is(limit) && typeof limit.value === "number") {
      this.appendImmediateValue(limit.value);
    } else {
      this.visitNode(limit);
      this.append(" + 0");
    }
  }
}

export class PlanKeepingDialect extends SqliteDialect {
  override createQueryCompiler(): QueryCompiler {
    return new PlanKeepingCompiler();
  }
}
