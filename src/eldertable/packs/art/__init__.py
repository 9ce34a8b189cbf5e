"""The built-in drawings, as a pack names them. The client draws them."""
