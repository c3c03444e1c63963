<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.chancelab.ChanceLab.Colours">
    <value nick="default" value="0"/>
    <value nick="force-light" value="1"/>
    <value nick="force-dark" value="4"/>
  </enum>
  <schema id="org.chancelab.ChanceLab" path="/org/chancelab/ChanceLab/">
    <key name="window-size" type="(ii)">
      <default>(1200, 720)</default>
      <summary>The window's width and height</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="page" type="s">
      <default>'board'</default>
      <summary>The page on show, as a lab file names it</summary>
    </key>
    <key name="pages" type="a{sv}">
      <default>{}</default>
      <summary>Each page's settings, as the text of a lab file</summary>
    </key>
    <key name="hide-theory" type="b">
      <default>false</default>
      <summary>Whether the theory is hidden</summary>
    </key>
    <key name="colours" enum="org.chancelab.ChanceLab.Colours">
      <default>'default'</default>
      <summary>Light, dark, or as the system has it</summary>
    </key>
  </schema>
</schemalist>
