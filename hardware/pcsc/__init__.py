"""The driver for PC/SC readers, such as the ACR122U, through pyscard."""
