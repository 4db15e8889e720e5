function label(name?) {
  return 
  name ?? "none";
}
console.log(label());
