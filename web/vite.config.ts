import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { books } from "./tools/books.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { dropfour: here("../bindings/js/src/index.ts") } },
  build: {
    target: ["chrome111", "firefox114", "safari16.4"],
    // It rewrites light-dark() for those browsers, which esbuild does not.
    cssMinify: "lightningcss",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  plugins: [
    books(process.env.DROPFOUR_BOOK ?? here("../data/7x6.book")),
    VitePWA({
      // A new release waits until the player agrees or closes every tab, so none mixes files.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*"],
        globIgnores: ["manifest.webmanifest"],
        maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // Every page is index.html with a query. Other paths on the host are left alone.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
      },
      includeManifestIcons: false,
      manifest: {
        name: "dropfour",
        short_name: "dropfour",
        description: "Connect Four, solved: play with the exact verdict of every column.",
        theme_color: "#1d4fd0",
        background_color: "#f7f4ee",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
