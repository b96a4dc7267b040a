// Runs before a solution, so that BOJ's usual ways to read the input work on every system.
const fs = require("fs");

const hasDevice = process.platform !== "win32";
const isStdin = (path) => typeof path === "string" && /^(\.?\/)?dev\/stdin$/.test(path);

for (const name of ["readFile", "readFileSync"]) {
  const read = fs[name];
  fs[name] = (path, ...rest) => read(isStdin(path) ? (hasDevice ? "/dev/stdin" : 0) : path, ...rest);
}
const { openSync, createReadStream } = fs;
fs.openSync = (path, ...rest) => (isStdin(path) && !hasDevice ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, options) => {
  if (!isStdin(path)) return createReadStream(path, options);
  const settings = typeof options === "string" ? { encoding: options } : options;
  return createReadStream("", { ...settings, fd: 0, autoClose: false });
};

// Many templates read input.txt unless they see Linux.
Object.defineProperty(process, "platform", { value: "linux" });
