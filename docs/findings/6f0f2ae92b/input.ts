function label(name?) {
  return name !== undefined && name !== null ?
  name : "none";
}
console.log(label());
