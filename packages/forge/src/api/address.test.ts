import { expect, test } from "vitest";
import { git, scratchRepo } from "../../../../test/support/repo.js";
import { findAddress } from "./address.js";

function cloneOf(origin: string) {
  const dir = scratchRepo();
  git(dir, "remote", "add", "origin", origin);
  return dir;
}

test.each([
  ["https://github.com/team/shop.git", undefined, "https://github.com/team/shop"],
  ["https://me:secret@GitHub.com/team/shop.js/", undefined, "https://github.com/team/shop.js"],
  ["git@github.com:team/shop.git", "https://api.github.com/", "https://github.com/team/shop"],
  ["ssh://git@ssh.github.com:443/team/shop", undefined, "https://github.com/team/shop"],
  ["git@git.example:team/shop", "https://git.example/api/v3", "https://git.example/team/shop"],
  ["git@corp.example:team/shop", "https://api.corp.example", "https://corp.example/team/shop"],
  ["http://git.example:3000/in/team/shop", "http://git.example:3000/in/api/v1", "http://git.example:3000/in/team/shop"],
])("reads the remote %s", (origin, GITHUB_API_URL, webUrl) => {
  expect(findAddress(cloneOf(origin), undefined, { GITHUB_API_URL }).webUrl).toBe(webUrl);
});

test("takes the flag before the environment, and that before the remote", () => {
  const [dir, env] = [cloneOf("git@git.example:a/a"), { GITHUB_REPOSITORY: "b/b" }];
  expect(findAddress(dir, "c/c", env).repository).toBe("c/c");
  expect(findAddress(dir, undefined, env).repository).toBe("b/b");
});

test.each([
  [
    "https://me:secret@git.example/team/shop",
    undefined,
    {},
    /^The remote origin is on git\.example, but Poise is set to talk to/,
  ],
  ["/srv/team/shop", undefined, {}, /^No remote named origin points to a server/],
  ["../team/shop", undefined, {}, /^No remote named origin points to a server/],
  ["x", "shop", {}, /not OWNER\/NAME/],
  ["x", "../user", {}, /not OWNER\/NAME/],
  ["x", "team/shop?a", {}, /not OWNER\/NAME/],
  ["x", "a/a", { GITHUB_API_URL: "git.example/api/v1" }, /^GITHUB_API_URL is not a plain/],
  ["x", "a/a", { GITHUB_SERVER_URL: "https://git.example" }, /but GITHUB_API_URL is not/],
])("refuses the remote %s with %s and %j", (origin, named, env, message) => {
  expect(() => findAddress(cloneOf(origin), named, env)).toThrow(message);
});
