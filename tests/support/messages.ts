import { randomUUID } from "node:crypto";
import { sendMessage } from "~/features/messages/send-message.server";
import { succeed } from "~/platform/operation.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { addMember } from "./members";
import { connect } from "./network";

type Place = { services: Services };

export async function connectedPair(place: Place) {
  const asha = await addMember(place.services, "Asha Rao");
  const bilal = await addMember(place.services, "Bilal Khan");
  await connect(place.services, asha, bilal);
  return { asha, bilal };
}

export const messageTo = (receiver: { id: number }, content = "Hello") => ({
  receiver_id: receiver.id,
  content,
  temp_id: randomUUID() as string,
});

/** Through the test's own services: a running site's sockets do not hear of it. */
export const say = ({ services }: Place, sender: Viewer, receiver: Viewer, content?: string) =>
  succeed(sendMessage, { services, viewer: sender }, messageTo(receiver, content));
