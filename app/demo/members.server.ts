import { DAY } from "~/common/time";
import {
  createMember,
  hashPassword,
  newPasswordField,
  viewerById,
} from "~/features/accounts/index.server";
import { OperatorError } from "~/platform/config.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Cast, Stage } from "./demo.server";

const FIRST_NAMES =
  "Aarav Diya Kabir Ananya Rohan Ishita Farhan Kavya Arjun Zoya Vikram Nandini Tenzin Priya Imran Lakshmi Joel Simran Karthik Riya Dev Sneha Manav".split(
    " ",
  );
const LAST_NAMES =
  "Sharma Iyer Khan Reddy Das Patel Nair Singh Mukherjee Fernandes Joshi Gill Rao Menon Kulkarni Bora Shah".split(
    " ",
  );

export async function seedMembers(stage: Stage, password: string): Promise<Cast> {
  const checked = newPasswordField.safeParse(password);
  if (!checked.success) throw new OperatorError(`--password: ${checked.error.issues[0]?.message}`);

  const passwordHash = await hashPassword(password);
  stage.travelTo(stage.today - 400 * DAY);

  function add(
    username: string,
    fullName: string,
    role: Viewer["role"] = "member",
  ): Promise<Viewer> {
    const age = 19 + Math.floor(stage.random() * 20);
    return stage.services.transact(async (tx) => {
      const email = `${username}@example.test`;
      const details = {
        email,
        fullName,
        username,
        passwordHash,
        role,
        age,
        verified: true,
        onboarded: true,
      };
      return viewerById(tx.db, await createMember(tx, details));
    });
  }

  const admin = await add("admin", "Demo Admin", "admin");
  const mentor = await add("mentor", "Meera Krishnan");
  const creator = await add("creator", "Aditi Verma");

  const members: Viewer[] = [];
  await stage.repeat(stage.large ? 4997 : 24, async (index) => {
    const name = `${FIRST_NAMES[index % FIRST_NAMES.length]} ${LAST_NAMES[index % LAST_NAMES.length]}`;
    members[index] = await add(`member${index + 1}`, name);
  });

  return { admin, mentor, creator, members };
}
