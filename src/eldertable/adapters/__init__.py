"""The games behind the interfaces that researchers use. Each needs an extra of the same name."""
