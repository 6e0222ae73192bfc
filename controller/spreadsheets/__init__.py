"""Tables in and out of CSV files and workbooks."""
