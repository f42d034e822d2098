import { htmlEscape } from "escape-goat";
import { BOOT_REMEDY, CONNECT_REMEDY, UPLOAD_BAUD } from "sim/soft/serial-line";
import { LICENCES_FILE } from "tools/site/licences";

/** What marks a folder as one that `image` wrote. */
export const GENERATOR = '<meta name="generator" content="rifle-range image">';

/** Where the page's script is, and the licences of what is bundled in it. */
export const INSTALLER_FOLDER = "esp-web-tools";
export const INSTALLER_LICENCES = `${INSTALLER_FOLDER}/${LICENCES_FILE}`;

/** One file of a firmware, and where in the flash it goes. */
export interface Part {
  /** From the page's folder. */
  readonly path: string;
  readonly offset: number;
}

/** One board's firmware on the page. */
export interface Offer {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** As esptool spells it, such as "esp32s3". */
  readonly chip: string;
  readonly parts: readonly Part[];
}

const STYLE = `body { max-width: 46rem; margin: 0 auto; padding: 1rem; background: #141020; color: #c8d0d8; font: 1rem/1.5 system-ui, sans-serif }
h1, h2 { color: #f8d838 } h2 { margin: 0 } dt { margin-top: 0.5rem; font-weight: bold } a { color: #68b0f0 }
section { margin: 1rem 0; padding: 1rem; border-radius: 0.5rem; background: #202040 }
button { min-height: 44px; padding: 0 1.5rem; border: 0; border-radius: 0.4rem; background: #f8d838; color: #141020; font: bold 1rem system-ui; cursor: pointer }
summary { margin-top: 0.5rem; padding: 0.6rem 0; cursor: pointer } code { overflow-wrap: anywhere; color: #f8f0b8; user-select: all }
[slot=unsupported], [slot=not-allowed] { color: #f890a8 }`;

/** What ESP Web Tools reads of a board. It would erase the flash with no question, were it not told to ask. */
export function installManifest({ chip, parts }: Offer, version: string): string {
  const manifest = {
    name: "Rifle Range Arcade",
    version,
    new_install_prompt_erase: true,
    new_install_improv_wait_time: 0,
    builds: [
      {
        chipFamily: chip.toUpperCase().replace(/^ESP32(?=.)/, "ESP32-"),
        parts: parts.map(({ path, offset }) => ({ path: path.split("/").at(-1), offset })),
      },
    ],
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

/** What a part is called once it is downloaded. A download makes no folder, so the board's id goes into the name. */
function downloadName(path: string): string {
  return path.replace("/", "-");
}

/** One board's part of the page. */
function section({ id, name, description, chip, parts }: Offer): string {
  const places = parts.map(({ path, offset }) => `0x${offset.toString(16)} ${downloadName(path)}`);
  const links = parts.map(
    ({ path }) => htmlEscape`<a href="${path}" download="${downloadName(path)}">${downloadName(path)}</a>`,
  );
  return `${htmlEscape`<section id="${id}">
<h2>${name}</h2>
<p>${description}</p>
<esp-web-install-button manifest="${id}/manifest.json">
<button slot="activate">Install on this board</button>
<span slot="unsupported">This browser has no Web Serial. Open this page in Chrome or Edge on a computer, or use esptool.</span>
<span slot="not-allowed">Web Serial works only on a page that comes from https or from localhost.</span>
</esp-web-install-button>
<details><summary>With esptool instead</summary>`}
<p>Download ${links.join(", ")}. Then run this in the folder that holds them, with esptool 5 or later:</p>
<p><code>${htmlEscape`esptool --chip ${chip} --baud ${UPLOAD_BAUD} write-flash ${places.join(" ")}`}</code></p>
</details>
</section>`;
}

/** The page that installs the firmware. It loads nothing from another host. */
export function installPage(offers: readonly Offer[], games: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${GENERATOR}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self' data: blob: 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>Install Rifle Range Arcade</title>
<style>${STYLE}</style>
<script type="module" src="${INSTALLER_FOLDER}/install-button.js"></script>
</head>
<body>
<h1>Install Rifle Range Arcade</h1>
<p>${htmlEscape(games.join(", "))}.</p>
<ol>
<li>Plug the board in, with a USB cable that carries data.</li>
<li>Find your board below, press Install, and choose its port. A bar shows the progress.</li>
<li>Leave <b>Erase device</b> unticked to keep your scores and saved games. Tick it only to wipe them.</li>
</ol>
<dl>
<dt>The board stays dark, or its port is not in the list</dt>
<dd>${htmlEscape(CONNECT_REMEDY)}</dd>
<dt>It says "Failed to initialize" or "Wrong boot mode"</dt>
<dd>${htmlEscape(BOOT_REMEDY)}</dd>
<dt>The picture is a negative, mirrored or sideways</dt>
<dd>A new yellow board asks about its picture: tap for no, and hold for yes. On any other, hold SHOOT while it starts.</dd>
</dl>
<noscript><p>Installing from this page needs JavaScript. The esptool commands do not.</p></noscript>
${offers.map(section).join("\n")}
<p><a href="licences/README.txt">The firmware's licences and source</a>, and <a href="${INSTALLER_LICENCES}">this page's licences</a>.</p>
</body>
</html>
`;
}
