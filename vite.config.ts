import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  worker: { format: "es" },
  optimizeDeps: { exclude: ["@babylonjs/havok"] },
  build: {
    outDir: "dist/page",
    chunkSizeWarningLimit: 3000,
    rolldownOptions: { input: ["index.html", "picture.html"] },
  },
});
