import hashlib
(hashlib.sha256().digest()).hex()
