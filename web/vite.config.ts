import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

function describe(file: string, content: Buffer): { address: string; integrity?: string } {
  // Some hosts redirect index.html to the folder, and a redirect cannot answer a navigation.
  const address = file === "index.html" ? "./" : file;
  // Some add to a page or recompress its pictures, so only the assets must arrive byte for byte.
  if (!file.startsWith("assets/")) return { address };
  return { address, integrity: `sha256-${createHash("sha256").update(content).digest("base64")}` };
}

/** Names this build, in the page and in the service worker, and lists its files for the worker. */
function listFilesForOffline(): Plugin {
  return {
    name: "list-files-for-offline",
    writeBundle({ dir = "dist" }) {
      const read = (file: string): Buffer => readFileSync(`${dir}/${file}`);
      const all = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => statSync(`${dir}/${file}`).isFile())
        .map((file) => file.replaceAll("\\", "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of all) hash.update(read(file));
      const name = hash.digest("hex").slice(0, 12);
      const files = all
        // The word lists are kept once they are first used.
        .filter((file) => file !== "offline.js" && !file.endsWith(".txt"))
        .map((file) => describe(file, read(file)));

      const [page, worker] = [read("index.html").toString(), read("offline.js").toString()];
      const label = `<meta name="build" content="${name}" />`;
      writeFileSync(`${dir}/index.html`, page.replace("</head>", `  ${label}\n  </head>`));
      writeFileSync(
        `${dir}/offline.js`,
        `const BUILD = ${JSON.stringify({ name, files })};\n${worker}`,
      );
    },
  };
}

export default defineConfig({
  // Relative addresses let the page live under any path.
  base: "./",
  plugins: [listFilesForOffline()],
  worker: { format: "es" },
  build: {
    // Safari's is set by WebAssembly SIMD, Firefox's by module workers.
    target: ["chrome110", "firefox115", "safari16.4", "ios16.4"],
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { page: "index.html", offline: "page/offline.worker.ts" },
      output: {
        entryFileNames: ({ name }) =>
          name === "offline" ? "offline.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
