# Records the README's picture. From the top folder: cargo build --release && vhs assets/demo.tape
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 14
Set Width 1310
Set Height 640
Set Padding 8
Set Framerate 10

Hide
Type "env -u NO_COLOR target/release/queens --step 4"
Enter
Sleep 1s
Show

Sleep 1.5s
Right@1.2s 4
Type "t"
Right@1s 3
Type "t"
Down@1s 3
Type "4"
Type "5"
Right@400ms 10
Tab
Sleep 1s
Type "f"
Sleep 2s
Tab 2
Type "+++ "
Sleep 3s
