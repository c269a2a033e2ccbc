// A large calendar takes seconds to expand, so it is read away from the server's event loop.
import { readFile } from "node:fs/promises";
import { readBusyTimes } from "./read-icalendar";

const [path = "", reading = ""] = process.argv.slice(2);

try {
  const busy = readBusyTimes(await readFile(path, "utf8"), JSON.parse(reading));
  console.log(JSON.stringify({ busy }));
} catch (error) {
  console.log(JSON.stringify({ problem: (error as Error).message }));
}
