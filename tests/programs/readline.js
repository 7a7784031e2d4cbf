const rl = require('readline').createInterface({ input: process.stdin })
const input = []
let out = '', count = 0

const move = (k, from, to) => {
  if (!k) return
  move(k - 1, from, 6 - from - to)
  out += `${from} ${to}\n`
  count += 1
  move(k - 1, 6 - from - to, to)
}

rl.on('line', line => input.push(line)).on('close', () => {
  move(+input[0], 1, 3)
  process.stdout.write(count + '\n' + out)
  process.exit()
})
