#!/bin/sh
# wine.sh QT_FOLDER ICU_FOLDER UCRT_FOLDER
# Gives Wine's prefix four libraries that Windows 10 has, that Qt or Python need, and that Wine 8 lacks.
set -eu
system=$WINEPREFIX/drive_c/windows/system32
tool=x86_64-w64-mingw32
cd "$(mktemp -d)"

imported_by() {
    $tool-objdump -p "$1" | awk -v from="$2" '/DLL Name/ { wanted = tolower($3) == from } wanted && NF == 3 && $2 ~ /^[0-9]+$/ { print $3 }'
}
library() {
    { echo EXPORTS && cat; } >"$1.def"
    $tool-ld --shared -e 0 -o "$system/$1.dll" "$1.def" code.o
}

printf '.globl nothing\nnothing: xor %%eax, %%eax\nret\n' | $tool-as -o code.o
cp --remove-destination "$3"/ucrtbase.dll "$system"
# conda-forge's ICU has the same functions, with its version in their names.
cp "$2"/Library/bin/icuuc78.dll "$2"/Library/bin/icudt78.dll "$system"
imported_by "$1/Qt6Core.dll" icuuc.dll | sed 's/.*/&=icuuc78.&_78/' | library icuuc
imported_by "$1/plugins/platforms/qwindows.dll" mscms.dll | sed 's/$/=nothing/' | library mscms
echo ProcessPrng=advapi32.SystemFunction036 | library bcryptprimitives
