package joining

// SearchedColumns gives the package's tests the columns that erasure searches, as "table.column".
func SearchedColumns() (names []string) {
	for _, c := range columns {
		names = append(names, c.table+"."+c.name)
	}
	return names
}
