const hanoi = (n, from, via, to) => {
  if (n === 0) return;
  hanoi(n - 1, from, to, via);
  console.log(form, to);
  hanoi(n - 1, via, from, to);
};
