# Writes each input file as a C string named ocl_kernel_source_<file name>, without its #include lines.

FNR == 1 {
	name = FILENAME
	sub(/.*\//, "", name)
	sub(/\.[a-z]+$/, "", name)
	print (NR > 1 ? ";\n" : "") "const char ocl_kernel_source_" name "[] ="
}

/^#include/ {
	$0 = ""
}

{
	gsub(/[\\"?]/, "\\\\&")
	sub(/\r$/, "")
	print "\"" $0 "\\n\""
}

END {
	print ";"
}
