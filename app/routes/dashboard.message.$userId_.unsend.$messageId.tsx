import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import {
  UNSEND_TITLE,
  UnsendConfirmation,
} from "~/features/messages/components/unsend-confirmation";
import { messageToUnsend } from "~/features/messages/unsend-message.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: UNSEND_TITLE };

export const loader = memberLoader(async (visit) =>
  found(await messageToUnsend(visit.services.db, visit.viewer.id, idParam(visit, "messageId"))),
);

export default function Unsend(): ReactElement {
  return (
    <DialogPage title={UNSEND_TITLE}>
      <UnsendConfirmation message={useLoaderData<typeof loader>()} />
    </DialogPage>
  );
}
