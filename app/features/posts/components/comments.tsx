import { useLocation, useNavigation } from "@remix-run/react";
import { useEffect, type ReactElement } from "react";
import { Avatar } from "~/ui/avatar";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { Icon } from "~/ui/icon";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { useShell, useViewer } from "~/ui/shell-context";
import type { Answered, CommentPage, PostCard } from "../card";
import { POST_LIMITS } from "../limits";
import { postPath } from "../paths";
import { commentSchema } from "../schema";
import { threadRows } from "./comment-row";

export interface CommentsData {
  post: PostCard;
  comments: CommentPage;
  /** Set when one thread is open: the comment that the form answers. */
  answering?: Answered;
  submissionKey: string;
}

export function Comments({ data }: { data: CommentsData }): ReactElement {
  const { post, answering } = data;
  const list = usePagedList(data, ({ comments }) => comments);
  const context = { post, viewerId: useViewer().id, now: useShell().now };
  const { key, hash } = useLocation();

  // A browser does this for the target of a link, but not when script has followed the link.
  useEffect(() => {
    if (hash.startsWith("#comment-")) document.getElementById(hash.slice(1))?.focus();
  }, [key, hash]);

  // The form starts afresh once the viewer's comment is in, and not whenever the page reloads.
  const ownIds = data.comments.items
    .flatMap((thread) => [thread, ...thread.replies])
    .flatMap(({ id, authorId }) => (authorId === context.viewerId ? id : []));
  const form = (
    <CommentForm key={`${post.id} ${answering?.id} ${Math.max(...ownIds)}`} data={data} />
  );

  return (
    <section id="comments" className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <h2>{answering ? "Replies" : "Comments"}</h2>
        {answering && (
          <a href={`${postPath(post.id)}#comments`} className="button button-quiet button-small">
            <Icon name="arrow-left" className="size-4" />
            All comments
          </a>
        )}
      </div>
      {!answering && form}
      {!answering && <SendingComment />}
      {list.items.length > 0 ? (
        <ul className="-mx-2">{list.items.map((thread) => threadRows(thread, context))}</ul>
      ) : (
        <p className="pb-2 text-center text-muted">No comments yet. Start the conversation.</p>
      )}
      <LoadMore list={list} />
      {answering && <SendingComment />}
      {answering && form}
    </section>
  );
}

function CommentForm({ data }: { data: CommentsData }): ReactElement {
  const { answering, comments, submissionKey } = data;
  // Replies do not nest, so one that answers another reply names whom it is for.
  const named = answering?.id !== comments.items[0]?.id && answering?.username;
  const form = useOperationForm(commentSchema, {
    intent: "comment",
    defaultValue: { body: named ? `@${named} ` : "" },
  });

  return (
    <Form
      form={form}
      values={{ submissionKey, parentId: answering?.id }}
      preventScrollReset
      replace
      className="flex flex-col gap-2"
    >
      <TextAreaField
        field={form.fields.body}
        label={answering ? `Your reply to ${answering.name}` : "Add a comment"}
        rows={2}
        most={POST_LIMITS.commentCharacters}
        className="input field-sizing-content max-h-60 min-h-16"
      />
      <Submit
        className="button button-primary button-small -mt-5 self-start"
        busyLabel="Sending..."
      >
        {answering ? "Send reply" : "Comment"}
      </Submit>
    </Form>
  );
}

function SendingComment(): ReactElement | null {
  const { formData } = useNavigation();
  const viewer = useViewer();
  if (formData?.get("intent") !== "comment") return null;

  return (
    <div className="comment -mx-2">
      <Avatar name={viewer.name} avatarId={viewer.avatarId} size="sm" />
      <div>
        <span>Sending...</span>
        <p className="post-text" dir="auto">
          {String(formData.get("body"))}
        </p>
      </div>
    </div>
  );
}
