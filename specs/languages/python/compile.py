# Prints a digest of the code objects of each text in texts.json, without their line numbers. It runs none of them.
import hashlib, json, types, warnings

FIELDS = "code exceptiontable name names varnames freevars cellvars argcount posonlyargcount kwonlyargcount flags consts"


def described(value):
    if isinstance(value, types.CodeType):
        return [described(getattr(value, "co_" + field, None)) for field in FIELDS.split()]
    return [described(item) for item in value] if isinstance(value, tuple) else ascii(value)


warnings.simplefilter("ignore")
with open("texts.json", encoding="utf-8") as file:
    texts = json.load(file)
for text in texts:
    try:
        code = compile(text.encode(), "", "exec", dont_inherit=True)
        print(hashlib.sha256(ascii(described(code)).encode()).hexdigest())
    except Exception:
        print()
