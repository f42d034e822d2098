import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licences } from "./tools/site/licences.ts";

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

const inPackages = createRequire(import.meta.url).resolve;

/** The licence that esptool-js brings does not cover these. */
const STUB_LICENCE = { "The flasher stubs (GPL-2.0-or-later)": inProject("tools/site/flasher-stub.txt") };

/** What the arcade's pages hold besides the code of packages. */
const OWN_LICENCES = {
  ...STUB_LICENCE,
  "Rifle Range Arcade (MIT)": inProject("LICENSE"),
  "The fonts (OFL-1.1)": inProject("assets/generated/fonts/OFL.txt"),
};

/** Workbox writes the site's worker in a build of its own. */
const SITE_LICENCES = { ...OWN_LICENCES, "Workbox (MIT)": inPackages("workbox-core/LICENSE") };

/**
 * The install page's script. ESP Web Tools brings a bundle of its own, but that has lost its parts' licences.
 * It imports files that @material/web 2.5 has renamed, so package.json holds that package at 2.4.
 */
const INSTALLER: UserConfig = {
  root: inProject("."),
  base: "./",
  publicDir: false,
  plugins: [licences(STUB_LICENCE)],
  build: {
    outDir: inProject("bundle/installer"),
    emptyOutDir: true,
    rolldownOptions: { input: inPackages("esp-web-tools"), output: { entryFileNames: "install-button.js" } },
  },
};

/** The one script and the one style sheet that `pack` puts into a game's file. */
const PACKED: UserConfig = {
  root: inProject("."),
  publicDir: false,
  plugins: [licences(OWN_LICENCES)],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: inProject("bundle/packed"),
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: inProject("sim/web/packed/main.ts"),
      // Only Vite's loader of further scripts reads this, and there are none.
      transform: { define: { "import.meta": "{}" } },
      output: { format: "iife", entryFileNames: "page.js", assetFileNames: "page[extname]" },
    },
  },
};

/** What the installed package brings ready-made, by the mode that builds it and the folder of `bundle` that holds it. */
const PARTS: Readonly<Record<string, UserConfig>> = { installer: INSTALLER, packed: PACKED };

/** Lets the site go on a phone's home screen and work offline. A new build replaces the cached one. */
function installable(): ReturnType<typeof VitePWA> {
  return VitePWA({
    registerType: "autoUpdate",
    injectRegister: "script",
    workbox: {
      globPatterns: ["**/*.{html,js,css,png,fnt,sheet,txt}"],
      skipWaiting: true,
      clientsClaim: true,
      importScripts: ["server-first.js"],
    },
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
// `vite build --mode PART` then adds one of the parts to that.
export default defineConfig(
  ({ isSsrBuild, mode }) =>
    PARTS[mode] ?? {
      root: inProject("sim/web"),
      base: "./",
      plugins: isSsrBuild ? [] : [licences(SITE_LICENCES), installable()],
      publicDir: isSsrBuild ? false : "public",
      resolve: { tsconfigPaths: true },
      // Vite is loaded only in a checkout, where the bundle is not used.
      ssr: { external: ["vite"] },
      build: isSsrBuild
        ? { outDir: inProject("bundle"), emptyOutDir: true, rolldownOptions: { input: PACKAGE_ENTRIES } }
        : { outDir: inProject("dist"), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1500 },
    },
);
