import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

/** Every icon of the set is one path on a 512 square, so a module need only export its outline. */
const outline = (svg: string) => `export default ${JSON.stringify(/ d="([^"]+)"/.exec(svg)?.[1])}`;

export default defineConfig({
  base: "./",
  plugins: [icons({ compiler: { compiler: outline, extension: "js" } })],
  build: {
    outDir: "../src/eldertable/server/client",
    emptyOutDir: true,
    // An open page reads it to learn of an upgrade.
    manifest: "build.json",
    // The content security policy refuses fonts that are inlined as data.
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:1928", ws: true } } },
  // Without `css`, a test that reads a style sheet gets an empty one.
  test: { environment: "happy-dom", css: { include: [/\?raw$/] } },
});
