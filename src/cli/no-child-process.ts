/** Stands for `node:child_process` in the build. Commander loads it for subcommands that are programs, which none is. */
export {};
