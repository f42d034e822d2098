import fc from "fast-check";

// Property tests are the same on every run.
fc.configureGlobal({ seed: 20261225 });
