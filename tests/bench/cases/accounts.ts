import type { Bench } from "../bench";

export default async function (bench: Bench) {
  await bench.page("Account settings", "/dashboard/profile/account");
}
