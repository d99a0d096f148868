import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Tells the service worker which files make up this build, and gives the build a name. */
function listFilesForOffline(): Plugin {
  return {
    name: "list-files-for-offline",
    writeBundle({ dir = "dist" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => file !== "offline.js" && statSync(`${dir}/${file}`).isFile())
        .map((file) => file.replaceAll("\\", "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(`${dir}/${file}`));
      const build = JSON.stringify({ name: hash.digest("hex").slice(0, 12), files });
      const worker = `${dir}/offline.js`;
      writeFileSync(worker, `const BUILD = ${build};\n${readFileSync(worker, "utf8")}`);
    },
  };
}

export default defineConfig({
  // Relative addresses let the page live under any path.
  base: "./",
  plugins: [listFilesForOffline()],
  worker: { format: "es" },
  build: {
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
