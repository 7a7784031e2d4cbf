"use strict";
var readline = require("node:readline");
var rl = readline.createInterface({ input: process.stdin, output: process.stdout });

var tower = function (disks, source, target, spare) {
  if (disks > 0) {
    tower(disks - 1, source, spare, target);
    console.log("Move disk %d from %s to %s", disks, source, target);
    tower(disks - 1, spare, target, source);
  }
};

rl.question("How many disks? ", function (answer) {
  tower(parseInt(answer, 10), "A", "C", "B");
  rl.close();
});
