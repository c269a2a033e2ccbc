import { useLocation } from "@remix-run/react";
import { useEffect, useState, type ReactElement, type RefObject } from "react";
import { Dialog } from "~/ui/dialog";
import { isPlainClick } from "~/ui/use-client-navigation";
import type { PostCard } from "../card";
import { PostSheet, SHEET_TITLES, type SheetName } from "./post-sheet";

/** Opens any `data-sheet` link in the list as a dialog, which navigating closes. */
export function useSheet(list: RefObject<HTMLElement>, posts: PostCard[]): ReactElement | null {
  const { key } = useLocation();
  const [opened, setOpened] = useState<{ key: string; name: SheetName; articleId?: string }>();

  useEffect(() => {
    function open(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLElement>("[data-sheet]");
      if (!link || !isPlainClick(event)) return;
      event.preventDefault();
      setOpened({
        key,
        name: link.dataset.sheet as SheetName,
        articleId: link.closest("article")?.id,
      });
    }

    const element = list.current;
    element?.addEventListener("click", open);
    return () => {
      element?.removeEventListener("click", open);
      setOpened(undefined);
    };
  }, [list, key]);

  const post = opened?.key === key && posts.find(({ id }) => `post-${id}` === opened.articleId);
  if (!post) return null;

  return (
    <Dialog title={SHEET_TITLES[opened.name]} onClose={() => setOpened(undefined)}>
      <PostSheet name={opened.name} post={post} origin={location.origin} />
    </Dialog>
  );
}
