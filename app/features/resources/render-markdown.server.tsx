import type { Root } from "mdast";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

const link: Components["a"] = ({ href, id, children }) =>
  href ? (
    <a href={href} id={id} rel="noreferrer">
      {children}
    </a>
  ) : (
    <>{children}</>
  );

const COMPONENTS: Components = {
  // The address is empty when its scheme is unsafe.
  a: link,
  // A remote picture would tell its host who is reading.
  img: ({ src, alt }) => link({ href: src, children: alt || src }),
  // A task's box would be a form control with no label.
  input: ({ checked }) => <>{checked ? "☑" : "☐"}</>,
  table: ({ children }) => (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must scroll it
    <div role="group" aria-label="Table" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  // Alignment comes as an inline style, which the content security policy refuses.
  th: ({ children, style }) =>
    children ? <th data-align={style?.textAlign}>{children}</th> : <td />,
  td: ({ children, style }) => <td data-align={style?.textAlign}>{children}</td>,
};

/** HTML in the source stays text. */
export function renderMarkdown(markdown: string): string {
  return renderToStaticMarkup(
    <Markdown remarkPlugins={[remarkGfm, () => nestHeadings]} components={COMPONENTS}>
      {markdown}
    </Markdown>,
  );
}

/** Puts headings under the page's title with no level skipped, whichever levels were typed. */
function nestHeadings(tree: Root): void {
  let open: number[] = [];
  for (const node of tree.children) {
    if (node.type !== "heading") continue;
    open = [...open.filter((depth) => depth < node.depth), node.depth];
    node.depth = Math.min(6, open.length + 1) as typeof node.depth;
  }
}
