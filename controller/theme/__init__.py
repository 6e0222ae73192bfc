"""The colours, fonts and icons that the screen, phones, lights and paper share."""
