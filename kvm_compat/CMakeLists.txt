# The API that games see.
