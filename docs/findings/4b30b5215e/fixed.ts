export default type A = {}
