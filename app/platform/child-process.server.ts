import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";

export interface ChildOptions {
  timeout: number;
  signal?: AbortSignal;
  onOutput?: (text: string) => void;
}

/** Runs a program at low priority, without a shell, and returns what it printed. */
export async function runChild(
  program: string,
  args: string[],
  options: ChildOptions,
): Promise<string> {
  const { timeout, signal, onOutput } = options;
  const child = spawn(program, args, {
    timeout,
    signal,
    killSignal: "SIGKILL",
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);

  let output = "";
  let complaint = "";
  child.stdout.setEncoding("utf8").on("data", onOutput ?? ((text: string) => (output += text)));
  child.stderr
    .setEncoding("utf8")
    .on("data", (text: string) => (complaint = (complaint + text).slice(-2000)));

  const [code, killedBy] = await once(child, "close");
  if (code !== 0) throw new Error(`${program} ended with ${killedBy ?? code}: ${complaint}`);
  return output;
}
