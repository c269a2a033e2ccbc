import { json } from "@remix-run/node";
import { publicLoader } from "~/http/loader.server";

const icon = (name: string, size: number, purpose: string): object => ({
  src: `/icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

export const loader = publicLoader(({ services: { config } }) =>
  json(
    {
      id: "/dashboard",
      name: config.SITE_NAME,
      short_name: config.SITE_NAME,
      description: "connect, create, grow",
      start_url: "/dashboard",
      scope: "/",
      display: "standalone",
      background_color: "#faf6f1",
      theme_color: "#ffffff",
      icons: [
        icon("icon", 192, "any"),
        icon("icon", 512, "any"),
        icon("maskable", 512, "maskable"),
      ],
      shortcuts: [
        { name: "Create a post", url: "/dashboard/create" },
        { name: "Messages", url: "/dashboard/messages" },
        { name: "Notifications", url: "/dashboard/notifications" },
      ],
    },
    { headers: { "Content-Type": "application/manifest+json", "Cache-Control": "max-age=3600" } },
  ),
);
