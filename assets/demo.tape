# Records the README's picture. Run it from the top folder, after a release build.
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 15
Set Width 1230
Set Height 600
Set Padding 8
Set Framerate 25

Hide
Type "env -u NO_COLOR target/release/queens"
Enter
Sleep 1s
Show

Sleep 1s
Right@900ms 3
Type "/"
Sleep 2s
Right@1.2s 2
Type "/"
Sleep 1.5s
Type "/2"
Right@900ms 3
Down@1s 3
Type "4"
Right@700ms 6
Tab
Sleep 1.5s
Type "f"
Sleep 1.5s
Tab 2
Type "+++++ "
Sleep 4s
