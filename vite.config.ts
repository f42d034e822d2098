import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** A path below the project's root. */
function inProject(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** The command line, and the package's two exports. */
const PACKAGE_ENTRIES = {
  main: inProject("tools/cli/main.ts"),
  engine: inProject("src/game-api.ts"),
  testing: inProject("tools/added/testing.ts"),
};

/** Lets the site go on a phone's home screen and work offline. A new build replaces the cached one. */
function installable(): ReturnType<typeof VitePWA> {
  return VitePWA({
    registerType: "autoUpdate",
    injectRegister: "script",
    workbox: { globPatterns: ["**/*.{html,js,css,png,fnt}"], skipWaiting: true, clientsClaim: true },
    manifest: {
      name: "Rifle Range Arcade",
      short_name: "Rifle Range",
      description: "Ten games on four buttons",
      display: "standalone",
      background_color: "#141020",
      theme_color: "#141020",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    },
  });
}

// `vite build` makes the static site. `vite build --ssr` bundles the command line for the installed package.
export default defineConfig(({ isSsrBuild }) => ({
  root: inProject("sim/web"),
  base: "./",
  plugins: isSsrBuild ? [] : [installable()],
  publicDir: isSsrBuild ? false : "public",
  resolve: { tsconfigPaths: true },
  // Vite is loaded only in a checkout, where the bundle is not used.
  ssr: { external: ["vite"] },
  build: isSsrBuild
    ? { outDir: inProject("bundle"), emptyOutDir: true, rolldownOptions: { input: PACKAGE_ENTRIES } }
    : { outDir: inProject("dist"), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1500 },
}));
