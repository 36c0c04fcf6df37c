// With -g, npm installs none of a git dependency's build tools, and leaves a link to a deleted
// folder. So this is plain JavaScript, and stops the install with the commands that do work.
if (process.env.npm_config_global === "true") {
  console.error(
    "npm cannot build sdu from git with -g. Run `npm pack git+URL`, then `npm install -g ./sdu-*.tgz`.",
  );
  process.exit(1);
}
