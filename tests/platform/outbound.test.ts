import { afterAll, expect, test } from "vitest";
import { createOutbound, isPublicAddress } from "~/platform/outbound.server";
import { allowLoopback, startDouble } from "../support/double";

let requests = 0;
const double = await startDouble((request, response) => {
  requests++;
  if (request.url === "/large") response.end(Buffer.alloc(2 * 1024 * 1024));
  else if (request.url === "/redirect")
    response.writeHead(302, { location: `${elsewhere.url}/` }).end();
  else if (request.url !== "/silent") response.end("hello");
});
const elsewhere = await startDouble((_, response) => response.end("reached"));
afterAll(() => Promise.all([double.close(), elsewhere.close()]));

test("only public addresses are allowed by default", () => {
  const others = [
    "127.0.0.1",
    "10.1.2.3",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "0.0.0.0",
    "::1",
    "fd00::1",
    "::ffff:10.0.0.1",
  ];
  expect(others.filter(isPublicAddress)).toEqual([]);
  expect(isPublicAddress("93.184.216.34")).toBe(true);
});

test.each(["127.0.0.1", "localhost", "2130706433"])(
  "by default, loopback written as %s is never contacted",
  async (host) => {
    const before = requests;
    await expect(createOutbound({}).fetch(`http://${host}:${double.port}/`)).rejects.toThrow(
      "private network",
    );
    expect(requests).toBe(before);
  },
);

test("a redirect is checked like the first address", async () => {
  let connections = 0;
  const outbound = createOutbound({ allowAddress: () => ++connections === 1 });
  await expect(outbound.fetch(`${double.url}/redirect`)).rejects.toThrow("private network");
});

test("answers are limited in size and time", async () => {
  const outbound = createOutbound({ allowAddress: allowLoopback });
  expect(await (await outbound.fetch(double.url)).text()).toBe("hello");
  await expect(outbound.fetch(`${double.url}/large`, { mostBytes: 1024 * 1024 })).rejects.toThrow(
    "larger than 1 MB",
  );
  await expect(outbound.fetch(`${double.url}/silent`, { timeout: 100 })).rejects.toThrow(
    "No answer within",
  );
  await expect(outbound.fetch("data:text/plain,hello")).rejects.toThrow("https://");
  await outbound.close();
});
