#!/usr/bin/env node
// A package manager links the command on install, which in a clone comes before the build.
import "../dist/cli.js";
