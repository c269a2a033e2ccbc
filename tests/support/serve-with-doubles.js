// The built server, allowed to reach doubles on loopback. No setting of the product allows that.
import { readConfig, startServer } from "../../build/node/server.js";

const { stop } = await startServer(readConfig(process.env), {
  allowAddress: (address) => address === "127.0.0.1",
  origins: JSON.parse(process.argv[2]),
});
process.once("SIGTERM", () => stop().then(() => process.exit(0)));
console.log("The site is running at", process.env.PORT);
