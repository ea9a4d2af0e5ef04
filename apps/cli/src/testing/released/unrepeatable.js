export default (low, high) => (Math.random() < 0.5 ? low : high);
