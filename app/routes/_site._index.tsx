import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { newestPublicPosts } from "~/features/posts/index.server";
import { publicLoader } from "~/http/loader.server";
import { Explore } from "~/shell/landing/explore";
import { Hero, PITCH } from "~/shell/landing/hero";
import { WhatYouCanDo } from "~/shell/landing/what-you-can-do";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "connect, create, grow" };

export const meta: MetaFunction = () => [{ name: "description", content: PITCH }];

export const loader = publicLoader(async ({ services, viewer }) => ({
  posts: await newestPublicPosts(services.db, viewer?.id ?? 0, 6),
}));

export default function Landing(): ReactElement {
  const { posts } = useLoaderData<typeof loader>();

  return (
    <div className="mx-auto flex w-full max-w-[70rem] flex-col gap-16 px-4 py-10 md:gap-24 md:py-16">
      <Hero />
      <WhatYouCanDo />
      <Explore posts={posts} />
    </div>
  );
}
